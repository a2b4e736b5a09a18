//! The system's voices, through SAPI. It is all for one thread, which is not the window's.

use banana_core::rules::Language;
use banana_core::words::{Speech, Tempo};
use windows::Win32::Foundation::S_FALSE;
use windows::Win32::Globalization::LCIDToLocaleName;
use windows::Win32::Media::Speech::{
    ISpDataKey, ISpObjectToken, ISpObjectTokenCategory, ISpVoice, SPCAT_VOICES, SPF_ASYNC,
    SPF_IS_NOT_XML, SPF_PURGEBEFORESPEAK, SPVOICESTATUS, SpObjectTokenCategory, SpVoice,
};
use windows::Win32::System::Com::{
    CLSCTX_INPROC_SERVER, COINIT_MULTITHREADED, CoCreateInstance, CoInitializeEx, CoTaskMemFree,
};
use windows::core::{HSTRING, Interface, PCWSTR, Result, w};

use crate::desktop::platform::speaking::Progress;

/// The voices that are added in Windows' Settings are listed only here.
const NEWER_VOICES: PCWSTR = w!(r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices");
const GLANCE_MS: u32 = 20;
const LONGEST_LOCALE: usize = 85;

pub struct Installed {
    pub language: Language,
    pub name: String,
    token: ISpObjectToken,
}

/// Within each kind, SAPI puts the user's own choice first.
pub fn installed() -> Vec<Installed> {
    // SAFETY: it may be called more than once, and COM stays open until the thread ends.
    let _ = unsafe { CoInitializeEx(None, COINIT_MULTITHREADED) };
    let tokens = [SPCAT_VOICES, NEWER_VOICES].into_iter().flat_map(tokens_in).flatten();
    tokens.filter_map(Installed::of).collect()
}

fn tokens_in(category: PCWSTR) -> Result<Vec<ISpObjectToken>> {
    // SAFETY: the category is a constant with its final zero, and both filters may be null.
    unsafe {
        let voices: ISpObjectTokenCategory =
            CoCreateInstance(&SpObjectTokenCategory, None, CLSCTX_INPROC_SERVER)?;
        voices.SetId(category, false)?;
        let tokens = voices.EnumTokens(PCWSTR::null(), PCWSTR::null())?;
        Ok((0..).map_while(|index| tokens.Item(index).ok()).collect())
    }
}

fn attribute(attributes: &ISpDataKey, name: &str) -> Option<String> {
    // SAFETY: a string that SAPI returns ends in a zero, and is ours to free.
    unsafe {
        let value = attributes.GetStringValue(&HSTRING::from(name)).ok()?;
        let text = value.to_string();
        CoTaskMemFree(Some(value.as_ptr().cast()));
        text.ok()
    }
}

/// SAPI writes languages as Windows' numbers for them, in hexadecimal: `409;9`.
fn language_in(numbers: &str) -> Option<Language> {
    let number = u32::from_str_radix(numbers.split(';').next()?.trim(), 16).ok()?;
    let mut locale = [0; LONGEST_LOCALE];
    // SAFETY: it is told the buffer's length.
    let length = unsafe { LCIDToLocaleName(number, Some(&mut locale), 0) };
    Language::named(&String::from_utf16_lossy(&locale[..usize::try_from(length - 1).ok()?]))
}

impl Installed {
    fn of(token: ISpObjectToken) -> Option<Installed> {
        // SAFETY: the name is a constant with its final zero.
        let attributes = unsafe { token.OpenKey(w!("Attributes")) }.ok()?;
        let language = language_in(&attribute(&attributes, "Language")?)?;
        Some(Installed { language, name: attribute(&attributes, "Name")?, token })
    }

    /// Returns `None` if it cannot be heard.
    pub fn begin(&self, speech: &Speech) -> Option<Speaking> {
        let rate = if speech.tempo == Tempo::Usual { -1 } else { -6 };
        let flags = (SPF_ASYNC.0 | SPF_IS_NOT_XML.0) as u32;
        // SAFETY: SAPI copies the text before it returns.
        unsafe {
            let voice: ISpVoice = CoCreateInstance(&SpVoice, None, CLSCTX_INPROC_SERVER).ok()?;
            voice.SetVoice(&self.token).and_then(|()| voice.SetRate(rate)).ok()?;
            voice.Speak(&HSTRING::from(speech.text()), flags, None).ok()?;
            Some(Speaking(voice))
        }
    }
}

/// It stops when it is dropped.
pub struct Speaking(ISpVoice);

impl Speaking {
    /// Speaks for a moment.
    pub fn go_on(&mut self) -> Progress {
        let mut status = SPVOICESTATUS::default();
        // SAFETY: the voice is alive, and the bookmark may be null. The wait is called through
        // the table because its wrapper does not tell "not yet" from "done".
        let (waited, asked) = unsafe {
            let waited = (self.0.vtable().WaitUntilDone)(self.0.as_raw(), GLANCE_MS);
            (waited, self.0.GetStatus(&mut status, std::ptr::null_mut()))
        };
        if waited.is_err() || asked.is_err() || status.hrLastResult.is_err() {
            Progress::Failed
        } else if waited == S_FALSE {
            Progress::Speaking
        } else {
            Progress::Done
        }
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        // SAFETY: with this flag the text may be null.
        let _ = unsafe { self.0.Speak(PCWSTR::null(), SPF_PURGEBEFORESPEAK.0 as u32, None) };
    }
}

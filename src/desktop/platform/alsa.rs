//! Sound on Linux, through ALSA if it is installed. PulseAudio and PipeWire answer there too.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::Library;

use super::libraries::{function, system_library};

const PLAYBACK: c_int = 0;
const SIGNED_16_BIT: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 60_000;

type Pcm = *mut c_void;

/// This is `snd_local_error_handler_t`, for the calling thread. It takes a file, line, function, error,
/// format and a `va_list`, which is passed as a pointer. The global handler is variadic, which Rust
/// cannot define.
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

extern "C" fn stay_silent(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// It is never unloaded, so its functions stay valid.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| system_library("libasound.so.2"));

/// The default device, open for one channel.
pub struct SoundDevice {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl SoundDevice {
    /// Samples a write: few enough that a new sound joins in without a noticeable delay.
    pub const CHUNK: usize = 1024;

    pub fn open(rate: u32) -> Option<SoundDevice> {
        let alsa = ALSA.as_ref()?;
        // SAFETY: these are ALSA's signatures. The handle is used only if opening succeeded.
        unsafe {
            // With no device, ALSA would print its complaints over the prompt.
            let on_error: unsafe extern "C" fn(Option<ErrorHandler>) -> Option<ErrorHandler> =
                function(alsa, "snd_lib_error_set_local")?;
            on_error(Some(stay_silent));
            let open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int =
                function(alsa, "snd_pcm_open")?;
            let configure: unsafe extern "C" fn(
                Pcm,
                c_int,
                c_int,
                c_uint,
                c_uint,
                c_int,
                c_uint,
            ) -> c_int = function(alsa, "snd_pcm_set_params")?;
            let write = function(alsa, "snd_pcm_writei")?;
            let recover = function(alsa, "snd_pcm_recover")?;
            let drain = function(alsa, "snd_pcm_drain")?;
            let close = function(alsa, "snd_pcm_close")?;

            let mut pcm = std::ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let device = SoundDevice { pcm, write, recover, drain, close };
            let channels = 1;
            let may_resample = 1;
            let status = configure(
                pcm,
                SIGNED_16_BIT,
                INTERLEAVED,
                channels,
                rate,
                may_resample,
                LATENCY_MICROSECONDS,
            );
            (status >= 0).then_some(device)
        }
    }

    /// Blocks while the device's buffer is full. `None` if the device has gone.
    pub fn write(&mut self, samples: &[i16]) -> Option<()> {
        // SAFETY: the handle is open, and the pointer and count come from one slice.
        let status = unsafe {
            match (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong) {
                error @ ..0 => (self.recover)(self.pcm, error as c_int, 1),
                _ => 0,
            }
        };
        (status >= 0).then_some(())
    }
}

impl Drop for SoundDevice {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe {
            (self.drain)(self.pcm);
            (self.close)(self.pcm);
        }
    }
}

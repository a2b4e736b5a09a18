//! Dropped files. miniquad never tells of them, and panics on one that it cannot read, such as a
//! folder, so the message is taken before it gets there.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

use super::display::game_window;

/// In place of a file's number, it asks how many there are.
const COUNT: u32 = u32::MAX;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = RefCell::default();
}

/// Call this on the window's thread.
pub fn listen() {
    // SAFETY: a null window only fails the call.
    unsafe { SetWindowSubclass(game_window(), Some(intercept), 0, 0) };
}

pub fn take_dropped_paths() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if message != WM_DROPFILES {
        // SAFETY: the message goes on as it came.
        return unsafe { DefSubclassProc(window, message, first, second) };
    }
    let files = first as HDROP;
    // SAFETY: this message brings a handle that is ours until `DragFinish`, and each buffer has
    // room for the length that was reported and for the final zero.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(files, index, null_mut(), 0);
            let mut buffer = vec![0; length as usize + 1];
            DragQueryFileW(files, index, buffer.as_mut_ptr(), length + 1);
            PathBuf::from(OsString::from_wide(&buffer[..length as usize]))
        };
        DROPPED.set((0..DragQueryFileW(files, COUNT, null_mut(), 0)).map(path).collect());
        DragFinish(files);
    }
    0
}

//! The console: a shell's, or one that Windows has opened for the game alone.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    ENABLE_VIRTUAL_TERMINAL_PROCESSING, FlushConsoleInputBuffer, FreeConsole, GetConsoleMode,
    GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleMode,
    SetStdHandle,
};

/// Started by its icon, the game has a console to itself, which closes when the game ends.
pub fn is_started_by_icon() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the buffer is as long as the count says.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    sharing == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn close() {
    // SAFETY: std asks for these handles at each use, and takes none to mean a closed stream.
    // The handles are cleared, or a file could be given one of their numbers and receive the game's output.
    unsafe {
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            SetStdHandle(stream, null_mut());
        }
        FreeConsole();
    }
}

/// The older console obeys escape codes only when asked to.
pub fn may_clear_screen() -> bool {
    let console = io::stdout().as_raw_handle();
    let mut mode = 0;
    // SAFETY: both calls fail cleanly on a handle that is not a console, and `mode` is live.
    unsafe {
        GetConsoleMode(console, &mut mode) != 0
            && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    }
}

pub fn discard_typed_input() {
    // SAFETY: the call fails cleanly on a handle that is not a console.
    unsafe { FlushConsoleInputBuffer(io::stdin().as_raw_handle()) };
}

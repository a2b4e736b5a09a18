//! The full screen, on whichever monitor the window is on. miniquad always takes the first.

use std::cell::Cell;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, SWP_FRAMECHANGED, SWP_NOMOVE,
    SWP_NOSIZE, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WS_MAXIMIZE,
    WS_OVERLAPPEDWINDOW,
};

use super::display::game_window;
use crate::app::Extent;
use crate::window::Manager;

thread_local! {
    /// The style and place that the window had before it filled the screen.
    static BEFORE: Cell<Option<(i32, WINDOWPLACEMENT)>> = const { Cell::new(None) };
}

pub fn ask_manager(extent: Extent) -> Manager {
    let window = game_window();
    match (extent, BEFORE.get()) {
        (Extent::FullScreen, None) => BEFORE.set(fill_monitor(window)),
        (Extent::Window, Some((style, place))) => {
            restore(window, style, &place);
            BEFORE.set(None);
        }
        _ => {}
    }
    Manager::Done
}

fn fill_monitor(window: HWND) -> Option<(i32, WINDOWPLACEMENT)> {
    let mut place =
        WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: both structures state their sizes, and a null window only fails the calls.
    unsafe {
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        if GetWindowPlacement(window, &mut place) == 0
            || GetMonitorInfoW(nearest, &mut monitor) == 0
        {
            return None;
        }
        let (style, area) = (GetWindowLongW(window, GWL_STYLE), monitor.rcMonitor);
        SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) as i32);
        let (width, height) = (area.right - area.left, area.bottom - area.top);
        SetWindowPos(window, HWND_TOP, area.left, area.top, width, height, SWP_FRAMECHANGED);
        Some((style & !WS_MAXIMIZE as i32, place))
    }
}

/// A window that was maximised is made so again by its placement.
fn restore(window: HWND, style: i32, place: &WINDOWPLACEMENT) {
    // SAFETY: the placement is one that Windows filled in.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style);
        SetWindowPlacement(window, place);
        SetWindowPos(window, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
    }
}

//! macOS.

use dispatch2::DispatchQueue;
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSWindowStyleMask};

use crate::settings::WindowSize;
use crate::ui::{Keystroke, Viewport};
use crate::window::keys::{Press, System};

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Self {
        Self
    }

    pub fn first_viewport(&self, size: WindowSize) -> Viewport {
        Viewport { width: size.width.into(), height: size.height.into(), dpi: 1.0 }
    }

    pub fn adopt_window(&self) {}

    /// miniquad sleeps until AppKit has an event, and the main queue is served meanwhile.
    pub fn waker(&self) -> impl Fn() + Send + 'static {
        || DispatchQueue::main().exec_async(|| _ = wake())
    }

    pub fn is_stirred(&self) -> bool {
        false
    }

    pub fn take_stirred(&self) -> bool {
        false
    }

    pub fn may_owe_news(&self) -> bool {
        false
    }

    pub fn take_pointer_left(&self) -> bool {
        false
    }

    pub fn keystroke(&self, press: Press) -> Option<Keystroke> {
        press.keystroke(System::THIS, press.place_by_code())
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        let windows = NSApplication::sharedApplication(MainThreadMarker::new()?).windows();
        let mut styles = (0..windows.count()).map(|index| windows.objectAtIndex(index).styleMask());
        Some(styles.any(|style| style.contains(NSWindowStyleMask::FullScreen)))
    }

    pub fn set_full_screen(&self, on: bool) {
        window::set_fullscreen(on);
    }
}

/// Asks for a frame, and posts an event that means nothing.
#[rustfmt::skip]
fn wake() -> Option<()> {
    let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
    let (kind, flags) = (NSEventType::ApplicationDefined, NSEventModifierFlags::empty());
    let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
        kind, Default::default(), flags, 0.0, 0, None, 0, 0, 0,
    )?;
    window::schedule_update();
    application.postEvent_atStart(&event, false);
    Some(())
}

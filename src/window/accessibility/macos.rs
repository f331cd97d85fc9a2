//! NSAccessibility, which VoiceOver reads.

use accesskit_macos::SubclassingAdapter;
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSWorkspace};

use super::{Caller, Wake};
use crate::ui::Narration;
use crate::window::desktop::Desktop;

pub struct Adapter(SubclassingAdapter);

impl Adapter {
    #[expect(unsafe_code, reason = "AccessKit takes the view only as a pointer")]
    pub fn attach(
        _: &Desktop,
        is_asked_for: bool,
        caller: impl Fn(Wake) -> Caller,
    ) -> Option<Self> {
        if !is_asked_for && !NSWorkspace::sharedWorkspace().isVoiceOverEnabled() {
            return None;
        }
        let caller = || caller(Box::new(wake));
        let view = Some(window::apple_view()).filter(|view| !view.is_null())?;
        // SAFETY: it is miniquad's `NSView`, which its window holds for as long as frames are drawn.
        Some(Self(unsafe { SubclassingAdapter::new(view.cast(), caller(), caller()) }))
    }

    pub fn send(&mut self, _: &Desktop, narration: Narration) {
        let has_focus = MainThreadMarker::new()
            .is_some_and(|it| NSApplication::sharedApplication(it).isActive());
        if let Some(events) = self.0.update_view_focus_state(has_focus) {
            events.raise();
        }
        for tree in narration.updates() {
            if let Some(events) = self.0.update_if_active(|| tree) {
                events.raise();
            }
        }
    }
}

/// VoiceOver calls on the main thread, while miniquad waits there for an event. So it is sent one.
fn wake() {
    let Some(main) = MainThreadMarker::new() else { return };
    window::schedule_update();
    let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
        NSEventType::ApplicationDefined, Default::default(), NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
    );
    if let Some(event) = event {
        NSApplication::sharedApplication(main).postEvent_atStart(&event, false);
    }
}

//! NSAccessibility, which VoiceOver reads.
//!
//! AccessKit's `SubclassingAdapter` panics if AppKit already observes the view, and miniquad shows
//! its view before the game can act. So the methods are added to the view's own class instead.

use std::cell::RefCell;
use std::ffi::{CStr, c_void};
use std::{mem, ptr};

use accesskit_macos::{NSArray, NSObject, NSPoint, QueuedEvents};
use macroquad::miniquad::window;
use objc2::runtime::{AnyClass, Imp, Sel};
use objc2::{MainThreadMarker, ffi, sel};
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSWorkspace};

use super::caller::{Caller, Wake};
use crate::ui::Narration;
use crate::window::desktop::Desktop;

type View = *mut c_void;

thread_local! {
    /// The view's methods have no other way to reach it.
    static ADAPTER: RefCell<Option<(accesskit_macos::Adapter, Caller)>> = const { RefCell::new(None) };
}

pub struct Adapter;

impl Adapter {
    #[expect(unsafe_code, reason = "AccessKit and Objective-C take views and methods as pointers")]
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
        let class = ptr::from_ref(AnyClass::get(c"RenderViewClass")?).cast_mut();
        let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
        let has_focus = application.keyWindow().is_some();
        // SAFETY: it is miniquad's `NSView`, which its window holds for as long as frames are drawn.
        let adapter = unsafe { accesskit_macos::Adapter::new(view.cast(), has_focus, caller()) };
        ADAPTER.set(Some((adapter, caller())));

        let methods: [(Sel, *const (), &CStr); 5] = [
            (sel!(accessibilityChildren), children as _, c"@@:"),
            (sel!(accessibilityFocusedUIElement), focus as _, c"@@:"),
            (sel!(accessibilityHitTest:), hit_test as _, c"@@:{CGPoint=dd}"),
            // A window sends these to its first responder. miniquad draws no frame for them.
            (sel!(becomeKeyWindow), set_focus::<true> as _, c"v@:"),
            (sel!(resignKeyWindow), set_focus::<false> as _, c"v@:"),
        ];
        for (name, function, types) in methods {
            // SAFETY: each is an `extern "C"` function of the types that AppKit calls that name with.
            unsafe {
                let function = mem::transmute::<*const (), Imp>(function);
                ffi::class_addMethod(class, name, function, types.as_ptr());
            }
        }
        Some(Self)
    }

    pub fn send(&mut self, _: &Desktop, narration: Narration) {
        for tree in narration.updates() {
            update(|adapter| adapter.update_if_active(|| tree));
        }
    }
}

extern "C" fn children(_: View, _: Sel) -> *mut NSArray<NSObject> {
    with_adapter(|adapter, caller| adapter.view_children(caller)).unwrap_or_default()
}

extern "C" fn focus(_: View, _: Sel) -> *mut NSObject {
    with_adapter(|adapter, caller| adapter.focus(caller)).unwrap_or_default()
}

extern "C" fn hit_test(_: View, _: Sel, point: NSPoint) -> *mut NSObject {
    with_adapter(|adapter, caller| adapter.hit_test(point, caller)).unwrap_or_default()
}

extern "C" fn set_focus<const HAS_FOCUS: bool>(_: View, _: Sel) {
    update(|adapter| adapter.update_view_focus_state(HAS_FOCUS));
}

/// Raising an event can call the view's methods, so the adapter is released first.
fn update(change: impl FnOnce(&mut accesskit_macos::Adapter) -> Option<QueuedEvents>) {
    if let Some(events) = with_adapter(|adapter, _| change(adapter)).flatten() {
        events.raise();
    }
}

/// `None` while the adapter is in use or the process is ending, since a panic in a method aborts.
fn with_adapter<T>(act: impl FnOnce(&mut accesskit_macos::Adapter, &mut Caller) -> T) -> Option<T> {
    let result = ADAPTER.try_with(|cell| {
        cell.try_borrow_mut().ok()?.as_mut().map(|(adapter, caller)| act(adapter, caller))
    });
    result.ok()?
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

//! A screen reader's calls, on their way to the draw loop.

use std::sync::mpsc::Sender;

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};

pub enum Call {
    Arrived,
    Left,
    Asked(ActionRequest),
}

/// Passes a reader's calls, from whatever thread, to the loop, and wakes it.
pub struct Caller {
    pub calls: Sender<Call>,
    pub wake: Wake,
}

pub type Wake = Box<dyn Fn() + Send>;

impl Caller {
    fn pass(&self, call: Call) {
        if self.calls.send(call).is_ok() {
            (self.wake)();
        }
    }
}

impl ActivationHandler for Caller {
    /// The next frame sends it.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.pass(Call::Arrived);
        None
    }
}

impl ActionHandler for Caller {
    fn do_action(&mut self, request: ActionRequest) {
        self.pass(Call::Asked(request));
    }
}

impl DeactivationHandler for Caller {
    fn deactivate_accessibility(&mut self) {
        self.pass(Call::Left);
    }
}

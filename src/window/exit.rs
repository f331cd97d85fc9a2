//! The last save, however the process ends.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::store::Store;

/// Cmd+Q on macOS and a lost X server both call `exit`, which unwinds nothing. It does drop this.
struct Closer(Rc<RefCell<Store>>);

impl Drop for Closer {
    fn drop(&mut self) {
        if let Ok(mut store) = self.0.try_borrow_mut() {
            store.close();
        }
    }
}

thread_local!(static CLOSER: OnceCell<Closer> = const { OnceCell::new() });

/// Lends the store to the window, and closes it when that returns, panics or exits.
pub fn closing<T>(store: Store, window: impl FnOnce(Rc<RefCell<Store>>) -> T) -> T {
    let store = Rc::new(RefCell::new(store));
    CLOSER.with(|closer| _ = closer.get_or_init(|| Closer(Rc::clone(&store))));
    let _closer = Closer(Rc::clone(&store));
    window(store)
}

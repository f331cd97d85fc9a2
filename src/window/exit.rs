//! The last save, however the process ends.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::cli::alert;
use crate::i18n::{Words, saving, say};
use crate::store::Store;

/// Cmd+Q on macOS and a lost X server both call `exit`, which unwinds nothing. It does drop this.
struct Closer(Rc<RefCell<Store>>, Words);

impl Drop for Closer {
    fn drop(&mut self) {
        let Self(store, words) = self;
        if let Some(why) = store.try_borrow_mut().ok().and_then(|mut store| store.close()) {
            alert::show(&format!(
                "{}\n{}",
                say!(*words, "quit-lost"),
                saving::not_saving(*words, &why)
            ));
        }
    }
}

thread_local!(static CLOSER: OnceCell<Closer> = const { OnceCell::new() });

/// Lends the store to the window, and closes it when that returns, panics or exits.
pub fn closing<T>(store: Store, words: Words, window: impl FnOnce(Rc<RefCell<Store>>) -> T) -> T {
    let store = Rc::new(RefCell::new(store));
    CLOSER.with(|closer| _ = closer.get_or_init(|| Closer(Rc::clone(&store), words)));
    let _closer = Closer(Rc::clone(&store), words);
    window(store)
}

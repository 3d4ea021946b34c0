//! The list of searches under way, from which one thread saves the tables of all. Starting a thread for each search
//! would cost many times what an easy search does.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::{Saver, Tables};

/// The searches of one thread, the innermost last. The references are not really `'static`: see [`watched`].
type Searches = Mutex<Vec<(&'static Saver, &'static Tables<'static>)>>;

static THREADS: Mutex<Vec<Weak<Searches>>> = Mutex::new(Vec::new());

thread_local! {
    static SEARCHES: Arc<Searches> = {
        let searches = Arc::default();
        THREADS.lock().push(Arc::downgrade(&searches));
        searches
    };
}

/// Does `search`, during which [`save_what_is_due`] can reach the tables.
pub(super) fn watched(saver: &Saver, tables: &Tables, search: &mut dyn FnMut()) {
    struct Ending<'a>(&'a Searches);

    impl Drop for Ending<'_> {
        fn drop(&mut self) {
            self.0.lock().pop();
        }
    }

    if saver.is_due() {
        saver.save(tables);
    }
    SEARCHES.with(|searches| {
        // SAFETY: the references are used only under the lock, and `Ending` takes them out under it before this
        // function returns or unwinds. Only this thread pushes and pops here, and its calls nest.
        let search_under_way = unsafe {
            std::mem::transmute::<(&Saver, &Tables), (&'static Saver, &'static Tables<'static>)>((saver, tables))
        };
        searches.lock().push(search_under_way);
        let _ending = Ending(searches);
        search();
    });
}

/// Saves the tables of every search whose time for that has come.
pub fn save_what_is_due() {
    let threads: Vec<Arc<Searches>> = THREADS.lock().iter().filter_map(Weak::upgrade).collect();
    // The savers are listed first. Searches can share one, which is no longer due once the first of them has saved.
    let is_due = |&(saver, _): &(&Saver, &Tables)| saver.is_due().then_some(std::ptr::from_ref(saver));
    let due: Vec<*const Saver> =
        threads.iter().flat_map(|searches| searches.lock().iter().filter_map(is_due).collect::<Vec<_>>()).collect();
    for searches in threads.iter().filter(|_| !due.is_empty()) {
        for &(saver, tables) in searches.lock().iter().filter(|&&(saver, _)| due.contains(&std::ptr::from_ref(saver))) {
            saver.save(tables);
        }
    }
}

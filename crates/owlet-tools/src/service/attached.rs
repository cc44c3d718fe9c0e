//! State that another crate's tools keep with the service or with a context.

use std::sync::Arc;

use parking_lot::Mutex;

/// One value of each type.
#[derive(Default)]
pub struct Attached(Mutex<http::Extensions>);

impl Attached {
    pub fn put<T: Send + Sync + 'static>(&self, value: T) {
        self.0.lock().insert(Arc::new(value));
    }

    pub fn get<T: Send + Sync + 'static>(&self) -> Option<Arc<T>> {
        self.0.lock().get().cloned()
    }

    pub fn get_or_default<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        self.0.lock().get_or_insert_default::<Arc<T>>().clone()
    }
}

//! Whether the desktop is light or dark: the system's colour scheme or, where Linux has no
//! preference, the name of the GTK theme. Each source has a thread that sleeps until it changes.

#[cfg(target_os = "linux")]
mod xsettings;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use mundy::{ColorScheme, Interest, Preferences, Subscription};

/// How long the first frame waits for the theme. Most of it passes while the window opens.
const STARTUP_TIMEOUT: Duration = Duration::from_millis(60);

pub struct Appearance {
    shared: Arc<SharedTheme>,
    deadline: Instant,
    _subscription: Subscription,
}

#[derive(Default)]
struct SharedTheme {
    theme: Mutex<DesktopTheme>,
    updated: Condvar,
}

/// Each source is `None` until it first reports.
#[derive(Default)]
struct DesktopTheme {
    scheme: Option<ColorScheme>,
    is_gtk_dark: Option<bool>,
    on_change: Option<Box<dyn Fn() + Send>>,
}

impl Appearance {
    /// Starts to follow the theme, without blocking. macOS requires the main thread.
    pub fn watch() -> Self {
        let shared = Arc::<SharedTheme>::default();
        #[cfg(target_os = "linux")]
        xsettings::watch({
            let shared = Arc::clone(&shared);
            move |is_dark| shared.update(|theme| theme.is_gtk_dark = Some(is_dark))
        });
        let _subscription = Preferences::subscribe(Interest::ColorScheme, {
            let shared = Arc::clone(&shared);
            move |it: Preferences| shared.update(|theme| theme.scheme = Some(it.color_scheme))
        });
        Self { shared, deadline: Instant::now() + STARTUP_TIMEOUT, _subscription }
    }

    /// Waits briefly for each source, so that the first frame has the right colours.
    pub fn wait_until_known(&self) {
        let timeout = self.deadline.saturating_duration_since(Instant::now());
        let is_pending = |theme: &mut DesktopTheme| {
            theme.scheme.is_none() || cfg!(target_os = "linux") && theme.is_gtk_dark.is_none()
        };
        drop(self.shared.updated.wait_timeout_while(self.shared.lock(), timeout, is_pending));
    }

    /// `wake` is called from another thread whenever [`is_dark`](Self::is_dark) changes.
    pub fn wake_with(&self, wake: impl Fn() + Send + 'static) {
        self.shared.lock().on_change = Some(Box::new(wake));
    }

    pub fn is_dark(&self) -> bool {
        self.shared.lock().is_dark()
    }
}

impl SharedTheme {
    fn update(&self, change: impl FnOnce(&mut DesktopTheme)) {
        let mut theme = self.lock();
        let was_dark = theme.is_dark();
        change(&mut theme);
        self.updated.notify_one();
        if let Some(wake) = theme.on_change.as_ref().filter(|_| theme.is_dark() != was_dark) {
            wake();
        }
    }

    fn lock(&self) -> MutexGuard<'_, DesktopTheme> {
        self.theme.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl DesktopTheme {
    fn is_dark(&self) -> bool {
        let preference = self.scheme.filter(|it| !it.is_no_preference());
        preference.map(ColorScheme::is_dark).or(self.is_gtk_dark).unwrap_or(false)
    }
}

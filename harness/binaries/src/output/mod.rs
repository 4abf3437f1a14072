//! Reads what a binary printed: its diagnostics as text, its `-json` events, and its crashes.

mod diagnostic;
pub(crate) mod events;

pub use self::diagnostic::Diagnostic;

/// The message follows the second of two banners, unless the Go runtime itself reports the panic.
pub fn panic_line(stderr: &str) -> Option<&str> {
    let is_banner = |line: &str| line.starts_with("!!!") && line.contains("CRASH");
    let mut after_banners = stderr.lines().skip_while(|line| !is_banner(line));
    let banner = after_banners.next();
    let message = after_banners.skip_while(|line| !is_banner(line)).skip(1).find(|line| !line.trim().is_empty());
    let by_runtime = || stderr.lines().find(|line| line.starts_with("panic: ") || line.starts_with("fatal error: "));
    message.or_else(by_runtime).or(banner)
}

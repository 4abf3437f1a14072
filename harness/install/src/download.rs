//! Downloads one file, through the user's proxy and with the certificates that their system trusts.

use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error, ResponseExt};

/// The largest archive so far has about 35 MiB.
const MAX_BYTES: u64 = 512 << 20;
const PAUSES_BEFORE_RETRIES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(2)];

pub struct Download {
    pub bytes: Vec<u8>,
    /// Where the last redirect led.
    pub final_url: String,
}

impl Download {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

pub fn download(url: &str) -> Result<Download> {
    let failure = || format!("cannot download {}", without_credentials(url));
    if let Some(path) = url.strip_prefix("file://") {
        return Ok(Download { bytes: fs::read(path).with_context(failure)?, final_url: url.to_owned() });
    }
    for pause in PAUSES_BEFORE_RETRIES {
        match attempt(url) {
            Err(error) if is_temporary(&error) => thread::sleep(pause),
            result => return result.with_context(failure),
        }
    }
    attempt(url).with_context(failure)
}

fn attempt(url: &str) -> Result<Download, Error> {
    static AGENT: LazyLock<Agent> = LazyLock::new(|| {
        // This fails only if the program has chosen a provider already, which then serves as well.
        #[allow(deprecated, reason = "the other provider, which has post-quantum key exchange, takes minutes to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .timeout_connect(Some(Duration::from_secs(20)))
            .timeout_recv_response(Some(Duration::from_secs(60)))
            .timeout_recv_body(Some(Duration::from_secs(30 * 60)))
            .build()
            .into()
    });
    let mut response = AGENT.get(url).call()?;
    let final_url = response.get_uri().to_string();
    Ok(Download { bytes: response.body_mut().with_config().limit(MAX_BYTES).read_to_vec()?, final_url })
}

fn is_temporary(error: &Error) -> bool {
    matches!(error, Error::StatusCode(408 | 429 | 500..) | Error::Io(_) | Error::Timeout(_))
}

/// The address of a private mirror may contain a password.
fn without_credentials(url: &str) -> String {
    let Some((before, host_and_path)) = url.rsplit_once('@') else { return url.to_owned() };
    match before.split_once("://") {
        Some(("file", _)) => url.to_owned(),
        Some((scheme, _)) => format!("{scheme}://{host_and_path}"),
        None => host_and_path.to_owned(),
    }
}

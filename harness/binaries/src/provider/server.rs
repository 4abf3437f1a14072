//! Serves a provider over gRPC, on a socket in our own process, for a binary to attach to.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::path::Path;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use serde_json::json;
use tokio::sync::oneshot;
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service, http};
use tonic::server::Grpc;
use tonic::transport::Server;
use tonic::{Request, Response, Status};
use tonic_prost::ProstCodec;

use super::protocol::Empty;
use crate::Scratch;

/// What one provider says that another does not.
pub trait Answers: Send + Sync + 'static {
    const SOURCE: &str;

    /// `None` for a method that it lacks.
    fn answer(self: Arc<Self>, method: &str, request: Call) -> Option<Reply>;
}

/// Stops when it is dropped.
pub struct Provider {
    /// The value for `TF_REATTACH_PROVIDERS`.
    pub reattach: String,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    _folder_of_socket: Scratch,
}

impl Provider {
    pub fn start<A: Answers>(answers: Arc<A>) -> Result<Provider> {
        let folder = Scratch::new()?;
        let socket = folder.path().join("socket");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let connections = {
            let _inside = runtime.enter();
            listen(&socket)?
        };
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || {
            runtime.spawn(Server::builder().serve_with_incoming(Router(answers), connections));
            let _ = runtime.block_on(stopped);
        })?;
        let address = json!({"Network": "unix", "String": socket.to_string_lossy()});
        let plugin =
            json!({"Protocol": "grpc", "ProtocolVersion": 6, "Pid": std::process::id(), "Test": true, "Addr": address});
        Ok(Provider {
            reattach: json!({ A::SOURCE: plugin }).to_string(),
            running: Some((stop, thread)),
            _folder_of_socket: folder,
        })
    }
}

impl Drop for Provider {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

#[cfg(unix)]
fn listen(socket: &Path) -> Result<tokio_stream::wrappers::UnixListenerStream> {
    use anyhow::Context as _;
    let listener = tokio::net::UnixListener::bind(socket);
    let listener = listener.with_context(|| format!("cannot listen on {}; is TMPDIR too long?", socket.display()))?;
    Ok(tokio_stream::wrappers::UnixListenerStream::new(listener))
}

#[cfg(not(unix))]
fn listen(_: &Path) -> Result<tokio_stream::Empty<std::io::Result<tokio::net::TcpStream>>> {
    anyhow::bail!(crate::NEEDS_UNIX)
}

struct Router<A>(Arc<A>);

pub type Call = http::Request<Body>;
pub type Reply = BoxFuture<http::Response<Body>, Infallible>;

impl<A> Clone for Router<A> {
    fn clone(&self) -> Self {
        Router(self.0.clone())
    }
}

impl<A: Answers> Service<Call> for Router<A> {
    type Response = http::Response<Body>;
    type Error = Infallible;
    type Future = Reply;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Call) -> Reply {
        let method = request.uri().path().strip_prefix("/tfplugin6.Provider/").unwrap_or_default().to_owned();
        match method.as_str() {
            _ if method.starts_with("Validate") || ["ConfigureProvider", "StopProvider"].contains(&&*method) => {
                unary(request, |_: Empty| Ok(Empty {}))
            }
            method => {
                let reply = self.0.clone().answer(method, request);
                reply.unwrap_or_else(|| Box::pin(ready(Ok(Status::unimplemented("").into_http()))))
            }
        }
    }
}

pub fn unary<In, Out>(request: Call, answer: impl Fn(In) -> Result<Out, Status> + Send + 'static) -> Reply
where
    In: prost::Message + Default + 'static,
    Out: prost::Message + 'static,
{
    let mut grpc = Grpc::new(ProstCodec::<Out, In>::default()).max_decoding_message_size(usize::MAX);
    Box::pin(async move { Ok(grpc.unary(Answer(answer), request).await) })
}

struct Answer<F>(F);

impl<In, Out, F: Fn(In) -> Result<Out, Status>> Service<Request<In>> for Answer<F> {
    type Response = Response<Out>;
    type Error = Status;
    type Future = Ready<Result<Response<Out>, Status>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Status>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<In>) -> Self::Future {
        ready(self.0(request.into_inner()).map(Response::new))
    }
}

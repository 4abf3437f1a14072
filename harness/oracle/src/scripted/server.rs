//! Serves a script over gRPC, on a socket in our own process, for a binary to attach to.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::path::Path;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::thread::{self, JoinHandle};

use anyhow::{Context as _, Result};
use planproof_cases::PROVIDER;
use serde_json::json;
use tokio::net::UnixListener;
use tokio::sync::oneshot;
use tokio_stream::wrappers::UnixListenerStream;
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service, http};
use tonic::server::Grpc;
use tonic::transport::Server;
use tonic::{Request, Response, Status};
use tonic_prost::ProstCodec;

use super::protocol::{Empty, ResourceRequest};
use super::script::{Replies, Script};

/// Stops when it is dropped.
pub struct Provider {
    /// The value for `TF_REATTACH_PROVIDERS`.
    pub reattach: String,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Provider {
    pub fn start(script: Script, folder: &Path) -> Result<Provider> {
        let socket = folder.join("socket");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let listener = {
            let _inside = runtime.enter();
            UnixListener::bind(&socket)
                .with_context(|| format!("cannot listen on {}; is TMPDIR too long?", socket.display()))?
        };
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || {
            let server =
                Server::builder().serve_with_incoming(Router(Arc::new(script)), UnixListenerStream::new(listener));
            runtime.spawn(server);
            let _ = runtime.block_on(stopped);
        })?;
        let address = json!({"Network": "unix", "String": socket.to_string_lossy()});
        let plugin =
            json!({"Protocol": "grpc", "ProtocolVersion": 6, "Pid": std::process::id(), "Test": true, "Addr": address});
        Ok(Provider { reattach: json!({ PROVIDER: plugin }).to_string(), running: Some((stop, thread)) })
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

#[derive(Clone)]
struct Router(Arc<Script>);

type Reply = BoxFuture<http::Response<Body>, Infallible>;

impl Service<http::Request<Body>> for Router {
    type Response = http::Response<Body>;
    type Error = Infallible;
    type Future = Reply;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: http::Request<Body>) -> Reply {
        let script = self.0.clone();
        match request.uri().path().strip_prefix("/tfplugin6.Provider/").unwrap_or_default() {
            "GetProviderSchema" => unary(request, move |_: Empty| Ok(script.schemas.clone())),
            "UpgradeResourceState" => about_resource(request, script, |replies| &replies.upgrade),
            "ReadResource" => about_resource(request, script, |replies| &replies.read),
            "PlanResourceChange" => about_resource(request, script, |replies| &replies.plan),
            "ValidateProviderConfig" | "ValidateResourceConfig" | "ConfigureProvider" | "StopProvider" => {
                unary(request, |_: Empty| Ok(Empty {}))
            }
            _ => Box::pin(ready(Ok(Status::unimplemented("").into_http()))),
        }
    }
}

fn about_resource<Out: prost::Message + Clone + 'static>(
    request: http::Request<Body>,
    script: Arc<Script>,
    pick: fn(&Replies) -> &Out,
) -> Reply {
    unary(request, move |asked: ResourceRequest| {
        script.by_type.get(&asked.type_name).map(pick).cloned().ok_or_else(|| Status::not_found("no such case"))
    })
}

fn unary<In, Out>(request: http::Request<Body>, answer: impl Fn(In) -> Result<Out, Status> + Send + 'static) -> Reply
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

//! Gives every request a reply.
//!
//! The library drops an unknown request whose method begins with `$/`, such as Lean's
//! `$/lean/plainGoal`. The protocol allows that only of notifications, and an editor waits for ever.

use std::pin::Pin;
use std::task::{Context, Poll};

use tower::Service;
use tower_lsp_server::jsonrpc::{Error, Request, Response};

pub(super) struct AlwaysReplying<S>(pub S);

impl<S> Service<Request> for AlwaysReplying<S>
where
    S: Service<Request, Response = Option<Response>, Future: Send + 'static>,
{
    type Response = Option<Response>;
    type Error = S::Error;
    type Future = Pin<Box<dyn Future<Output = Result<Option<Response>, S::Error>> + Send>>;

    fn poll_ready(&mut self, context: &mut Context) -> Poll<Result<(), S::Error>> {
        self.0.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let (id, reply) = (request.id().cloned(), self.0.call(request));
        let unknown = |id| Response::from_error(id, Error::method_not_found());
        Box::pin(async move { Ok(reply.await?.or_else(|| id.map(unknown))) })
    }
}

//! The HTTP ends, faked on loopback: Open-Meteo, the agencies and a model. Tests, examples and benchmarks share them.

pub mod agencies;
pub mod climate;
mod contract;
mod model;
mod open_meteo;
pub mod stations;

use axum::{Router, serve::ListenerExt};
use tokio::net::TcpListener;

pub use self::{
    model::{FakeModel, Say},
    open_meteo::{FakeWeather, Fault, Seen},
};

/// Serves `router` until the runtime ends, and returns its URL.
async fn serve(router: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(
        axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router)
            .into_future(),
    );
    url
}

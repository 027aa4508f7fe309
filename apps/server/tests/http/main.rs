//! The real server, on a port of the loopback interface.

mod client;
mod clients;
mod grading;
mod load;
mod protocol;
mod schema;
mod stub;

//! A TLS proxy.

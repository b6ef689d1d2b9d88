//! Whole-program tests: real processes, sockets, network namespaces and windows.
#![cfg(test)]

pub mod support {
    pub mod lan;
    pub mod peer;
}

mod window;

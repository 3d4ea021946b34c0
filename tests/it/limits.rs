//! Time and memory stay within their limits.

//! Rules about what the server accepts and what hurts all the same.

#[cfg(test)]
mod tests;

families! {
    FAMILIES:
    mod target;
    mod scans;
    mod keys;
    mod writes;
}

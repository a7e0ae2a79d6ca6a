//! Callboard's operations: types, errors and the operation table.

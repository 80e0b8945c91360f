//! Compiles and runs the code in the project's documents as tests.

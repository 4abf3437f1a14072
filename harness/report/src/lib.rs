//! Internal to planproof: matrix results as JSON, JUnit XML and HTML.

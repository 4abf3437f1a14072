//! Internal to planproof: finding real binaries and making them plan a case.

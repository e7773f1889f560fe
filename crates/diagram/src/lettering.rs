//! The board's letters and numbers as strokes, so that a picture needs no font.
//!
//! Each is drawn around its centre, in hundredths of a square.

pub const FILES: [&str; 8] = [
    "M8-6V10M8 2A8 8 0 1 0-8 2 8 8 0 1 0 8 2",
    "M-8-15V10M8 2A8 8 0 1 0-8 2 8 8 0 1 0 8 2",
    "M6.5-3.5A8 8 0 1 0 6.5 7.5",
    "M8-15V10M8 2A8 8 0 1 0-8 2 8 8 0 1 0 8 2",
    "M-8 2H8A8 8 0 1 0 5.5 7.8",
    "M-1 10V-10Q-1-15 6-15M-6-5H5",
    "M8-6V10Q8 17 0 17-4 17-6 15M8 1.5A7.7 7.5 0 1 0-7.4 1.5 7.7 7.5 0 1 0 8 1.5",
    "M-7-15V10M-7 1A7 7 0 0 1 7 1V10",
];

pub const RANKS: [&str; 8] = [
    "M-5-7 2-12V12",
    "M-7-6A7 6.5 0 1 1 5-1L-7 12H8",
    "M-6-9A6.5 5.5 0 1 1-1-1 7.5 6.5 0 1 1-7 8.5",
    "M4 12V-12L-8 6H9",
    "M6-12H-4.5L-6-1A7.5 7.3 0 1 1-7 9",
    "M3-12Q-7-5-7 5M7 5A7 7 0 1 0-7 5 7 7 0 1 0 7 5",
    "M-7-12H7L-2 12",
    "M0-1A6 5.5 0 1 0 0-12 6 5.5 0 1 0 0-1 7 6.5 0 1 1 0 12 7 6.5 0 1 1 0-1",
];

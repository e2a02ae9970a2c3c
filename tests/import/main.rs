//! Getting creatures in: typing, stat blocks and spreadsheets.

mod fuzz;
mod reimporting;
mod sheet_properties;
mod stat_blocks;
mod support;
mod tables;
mod typing;
mod updating;
mod workbooks;

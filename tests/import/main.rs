//! Getting creatures in: typing, stat blocks and spreadsheets.

mod fuzz;
mod reimporting;
mod sheet_properties;
mod stat_block_layouts;
mod stat_block_properties;
mod stat_block_values;
mod stat_blocks;
mod support;
mod tables;
mod typing;
mod updating;
mod workbooks;

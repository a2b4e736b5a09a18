//! Setting tasks, giving them, and collecting them.

pub mod correct;
pub mod dictation;
pub mod scan;
pub mod set_task;
pub mod task;
pub mod task_list;

//! The Tall Order app. It turns text into the engine's values, and the engine's answers into markup.

mod app;

fn main() {
    app::start();
}

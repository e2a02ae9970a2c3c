//! Small pieces of page furniture.

use tall_order::rules::tables::Table;

use crate::app::prelude::*;

pub fn group(class: &'static str, children: Vec<Piece>) -> Piece {
    view! { <div class=class>{children.erase()}</div> }.erase()
}

pub fn text(class: &'static str, content: impl Into<String>) -> Piece {
    fn erased(class: &'static str, content: String) -> Piece {
        view! { <span class=class>{content}</span> }.erase()
    }
    erased(class, content.into())
}

/// A quiet paragraph.
pub fn note(content: impl Into<String>) -> Piece {
    view! { <p class="note">{content.into()}</p> }.erase()
}

/// A small heading in capitals.
pub fn caption(content: impl Into<String>) -> Piece {
    view! { <h2 class="caption">{content.into()}</h2> }.erase()
}

pub fn notice(message: &str, buttons: Vec<Piece>) -> Piece {
    group("notice", vec![icon(icon::ALERT), text("message", message), group("buttons", buttons)])
}

/// Rare inputs, behind one row that sums them up.
pub fn fold(title: &'static str, summary: Piece, body: Piece) -> Piece {
    folded(title, summary, None, RwSignal::new(false), body)
}

/// A [`fold`] with many controls. They cost nothing until it opens, which it does by itself when
/// it has an error or a result to show.
pub fn more_options(
    summary: Piece,
    must_open: Derived<bool>,
    body: Arc<dyn Fn() -> Piece + Send + Sync>,
) -> Piece {
    let was_opened = RwSignal::new(false);
    folded(
        "More options",
        summary,
        Some(must_open),
        was_opened,
        when(move || was_opened.get(), move || body()),
    )
}

fn folded(
    title: &'static str,
    summary: Piece,
    must_open: Option<Derived<bool>>,
    was_opened: RwSignal<bool>,
    body: Piece,
) -> Piece {
    let details = NodeRef::<leptos::html::Details>::new();
    let must_open = move || must_open.is_some_and(Derived::get);
    effect(move || {
        if let Some(details) = details.get().filter(|_| must_open()) {
            was_opened.set(true);
            details.set_open(true);
        }
    });
    // A fold at the foot of a column would otherwise open out of sight.
    let reveal = move |_| {
        was_opened.set(true);
        request_animation_frame(move || {
            let nearest = web_sys::ScrollIntoViewOptions::new();
            nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
            if let Some(details) =
                details.try_get_untracked().flatten().filter(|details| details.open())
            {
                details.scroll_into_view_with_scroll_into_view_options(&nearest);
            }
        });
    };
    let row = vec![text("title", title), group("gist", vec![summary]), icon(icon::DOWN)];
    view! {
        <details class="fold" node_ref=details on:toggle=move |_| _ = was_opened.try_set(true)>
            <summary on:click=reveal>{row.erase()}</summary>
            {group("folded", vec![body])}
        </details>
    }
    .erase()
}

/// The first row and the first column are headings.
pub fn data_table(label: &str, rows: Table) -> Piece {
    let mut rows = rows.into_iter();
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter().map(Erase::erase);
        table_row(cells.next().erase(), cells.collect())
    };
    table_of(label, rows.next().unwrap_or_default(), rows.map(row).collect())
}

/// It scrolls sideways by itself where it is too wide.
pub fn table_of(label: &str, headings: Vec<String>, rows: Vec<Piece>) -> Piece {
    let heading = |heading: String| view! { <th scope="col">{heading}</th> }.erase();
    view! {
        <div class="table" role="group" aria-label=label.to_owned() tabindex="0">
            <table><tbody><tr>{headings.into_iter().map(heading).collect::<Vec<_>>().erase()}</tr>{rows.erase()}</tbody></table>
        </div>
    }
    .erase()
}

pub fn table_row(heading: Piece, cells: Vec<Piece>) -> Piece {
    let in_cell = |cell: Piece| view! { <td>{cell}</td> }.erase();
    view! { <tr><th scope="row">{heading}</th>{cells.into_iter().map(in_cell).collect::<Vec<_>>().erase()}</tr> }.erase()
}

pub fn text_to_copy(label: &'static str, content: String) -> Piece {
    let select_all = |event: leptos::ev::FocusEvent| {
        event_target::<web_sys::HtmlTextAreaElement>(&event).select()
    };
    view! { <textarea class="to-copy" readonly rows="3" aria-label=label on:focus=select_all prop:value=content></textarea> }
        .erase()
}

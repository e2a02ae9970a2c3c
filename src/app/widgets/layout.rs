//! Small pieces of page furniture.

use tall_order::rules::tables::Table;

use crate::app::prelude::*;

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn text(class: &'static str, content: impl Into<String>) -> AnyView {
    fn erased(class: &'static str, content: String) -> AnyView {
        view! { <span class=class>{content}</span> }.into_any()
    }
    erased(class, content.into())
}

/// A quiet paragraph.
pub fn note(content: impl Into<String>) -> AnyView {
    view! { <p class="note">{content.into()}</p> }.into_any()
}

/// A small heading in capitals.
pub fn caption(content: impl Into<String>) -> AnyView {
    view! { <h2 class="caption">{content.into()}</h2> }.into_any()
}

pub fn notice(message: &str, buttons: Vec<AnyView>) -> AnyView {
    group("notice", vec![icon(icon::ALERT), text("message", message), group("buttons", buttons)])
}

/// Rare inputs, behind one row that sums them up. It opens by itself to show an error.
pub fn fold(
    title: &'static str,
    summary: AnyView,
    has_error: Option<Memo<bool>>,
    body: AnyView,
) -> AnyView {
    let details = NodeRef::<leptos::html::Details>::new();
    Effect::new(move || {
        if let Some(details) =
            details.get().filter(|_| has_error.is_some_and(|has_error| has_error.get()))
        {
            details.set_open(true);
        }
    });
    view! {
        <details class="fold" node_ref=details>
            <summary>{text("title", title)}<span class="gist">{summary}</span>{icon(icon::DOWN)}</summary>
            {group("folded", vec![body])}
        </details>
    }
    .into_any()
}

/// The first row and the first column are headings.
pub fn data_table(label: &str, rows: Table) -> AnyView {
    let mut rows = rows.into_iter();
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter().map(IntoAny::into_any);
        table_row(cells.next().into_any(), cells.collect())
    };
    table_of(label, rows.next().unwrap_or_default(), rows.map(row).collect())
}

/// It scrolls sideways by itself where it is too wide.
pub fn table_of(label: &str, headings: Vec<String>, rows: Vec<AnyView>) -> AnyView {
    let heading = |heading: String| view! { <th scope="col">{heading}</th> }.into_any();
    view! {
        <div class="table" role="group" aria-label=label.to_owned() tabindex="0">
            <table><tbody><tr>{headings.into_iter().map(heading).collect::<Vec<_>>()}</tr>{rows}</tbody></table>
        </div>
    }
    .into_any()
}

pub fn table_row(heading: AnyView, cells: Vec<AnyView>) -> AnyView {
    let in_cell = |cell: AnyView| view! { <td>{cell}</td> }.into_any();
    view! { <tr><th scope="row">{heading}</th>{cells.into_iter().map(in_cell).collect::<Vec<_>>()}</tr> }.into_any()
}

pub fn text_to_copy(label: &'static str, content: String) -> AnyView {
    let select_all = |event: leptos::ev::FocusEvent| {
        event_target::<web_sys::HtmlTextAreaElement>(&event).select()
    };
    view! { <textarea class="to-copy" readonly rows="3" aria-label=label on:focus=select_all prop:value=content></textarea> }
        .into_any()
}

use leptos::prelude::*;
use tall_order::text::tables::Table;

/// The first row and the first column are headings. It scrolls sideways where it is too wide.
#[component]
pub fn DataTable(label: &'static str, rows: Table) -> impl IntoView {
    let mut rows = rows.into_iter();
    let headings =
        rows.next().into_iter().flatten().map(|heading| view! { <th scope="col">{heading}</th> });
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let heading = cells.next();
        view! {
            <tr>
                <th scope="row">{heading}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="table" role="group" aria-label=label tabindex="0">
            <table>
                <thead>
                    <tr>{headings.collect_view()}</tr>
                </thead>
                <tbody>{rows.map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

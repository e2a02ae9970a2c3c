use leptos::prelude::*;

use crate::app::platform::page;

#[component]
pub fn Credits() -> impl IntoView {
    let version =
        format!("Version {} ({}). MIT licensed.", env!("CARGO_PKG_VERSION"), page::build());
    view! {
        <h2 class="chapter">"Credits"</h2>
        <div class="credits">
            <p>
                "Tall Order is an unofficial fan tool. It is not made or endorsed by the games’ publishers."
            </p>
            <p>
                "d00Lite, BareBones Fantasy and Covert Ops are by DwD Studios. The size scales and multipliers come from their "
                <Source
                    name="consolidated size rules"
                    address="https://dwdstudios.com/book/export/html/957"
                />"."
            </p>
            <p>
                "Covenant’s rules come from Radio Free Covenant’s post "
                <Source
                    name="Covenant Game Design: Size"
                    address="https://radiofreecovenant.com/2019/07/25/covenant-game-design-size/"
                />"."
            </p>
            <p>
                "Figures are from "<Source name="game-icons.net" address="https://game-icons.net" />
                " (Lorc, Delapouite, Skoll, Cathelineau, Caro Asercion, DarkZaitzev, John Colburn and Willdabeast, CC BY 3.0), "
                <Source name="Twemoji" address="https://github.com/jdecked/twemoji" />
                " (CC BY 4.0) and "
                <Source name="Noto Emoji" address="https://github.com/googlefonts/noto-emoji" />
                " (Apache 2.0), cropped, stretched and made one color. The rest, and the library’s stats, are Tall Order’s own."
            </p>
            <p>
                "The icons are from Pictogrammers’ "
                <Source
                    name="Material Design Icons"
                    address="https://pictogrammers.com/library/mdi/"
                />" (Apache 2.0)."
            </p>
            <p>
                <Source name="Licenses" address="licenses.txt" />
                " of the app, its art and its libraries."
            </p>
            <p class="note">{version}</p>
        </div>
    }
}

#[component]
fn Source(name: &'static str, address: &'static str) -> impl IntoView {
    view! {
        <a href=address target="_blank" rel="noreferrer">
            {name}
        </a>
    }
}

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use super::svg::{Outline, Shape};

/// A longer address makes a code too fine for a phone to read off a tablet.
const LONGEST: usize = 1700;

#[component]
pub fn QrCode(address: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low);
    let (Ok(code), ..=LONGEST) = (code, address.len()) else {
        return view! { <p class="note">"This link is too long for a QR code. Send it as text."</p> }.into_any();
    };
    let mut outline = Outline::default();
    for y in 0..code.size() {
        let mut run = 0.0;
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1.0;
            } else if run > 0.0 {
                outline.rect(f64::from(x), f64::from(y), -std::mem::take(&mut run), 1.0);
            }
        }
    }
    view! {
        <svg
            class="qr"
            role="img"
            aria-label="QR code of the link"
            viewBox=format!("-4 -4 {0} {0}", code.size() + 8)
        >
            <Shape class="" outline />
        </svg>
    }
    .into_any()
}

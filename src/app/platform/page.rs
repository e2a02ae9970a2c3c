//! The page's own script (`static/boot.js`), and the browser's clipboard, files and sizes.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = tallOrder)]
extern "C" {
    /// Takes down the loading screen.
    pub fn started();
    /// Fetches the other parts of the app, and keeps the site for offline use. Only the first call counts.
    #[wasm_bindgen(js_name = fetchTheRest)]
    pub fn fetch_the_rest();
    /// Whether a newer release has taken the place of this one's files.
    #[wasm_bindgen(js_name = isOutdated)]
    pub fn is_outdated() -> bool;
    /// Whether this is an app on an iOS Home Screen.
    #[wasm_bindgen(js_name = isOnHomeScreen)]
    pub fn is_on_home_screen() -> bool;
    #[wasm_bindgen(js_name = hasWakeLock)]
    pub fn has_wake_lock() -> bool;
    /// Replaces the app with a plain message and a way to get the save out.
    pub fn fail(detail: &str);
    /// Downloads everything in storage, without the engine's help.
    pub fn rescue();
    pub fn update();
    #[wasm_bindgen(js_name = saveFile)]
    fn start_saving(name: &str, bytes: &[u8]) -> js_sys::Promise;
    #[wasm_bindgen(js_name = applySettings)]
    pub fn apply_settings(theme: &str, stay_awake: bool);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    /// While this is set, leaving the page asks first.
    #[wasm_bindgen(js_name = warnOfUnsaved)]
    pub fn warn_of_unsaved(is_unsaved: bool);
    /// Whether this is Safari, outside an installed app.
    #[wasm_bindgen(js_name = forgetsAfterAWeek)]
    pub fn forgets_after_a_week() -> bool;
    /// Shares or saves an SVG drawing as a picture.
    #[wasm_bindgen(catch, js_name = sharePicture)]
    pub async fn share_picture(drawing: &web_sys::Element, caption: &str) -> Result<(), JsValue>;
    /// Identifies this build of the site.
    pub fn build() -> String;
}

#[wasm_bindgen]
extern "C" {
    /// It throws where the page is not served securely, and so has no clipboard.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// False where the browser refuses. The write starts at once, while the tap still allows it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = write_clipboard(text);
    async move {
        let Ok(writing) = writing else { return false };
        JsFuture::from(writing).await.is_ok()
    }
}

/// A download or, in a Home Screen app, the share sheet. False if that was closed.
pub async fn save_file(name: &str, bytes: &[u8]) -> bool {
    JsFuture::from(start_saving(name, bytes)).await.is_ok()
}

/// One of the site's own files.
pub async fn fetch_text(file: &str) -> Option<String> {
    let response: web_sys::Response =
        JsFuture::from(window().fetch_with_str(file)).await.ok()?.into();
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// A dialog that was opened from another is inside it, or after it.
pub fn top_dialog() -> Option<web_sys::HtmlDialogElement> {
    let open = document().query_selector_all("dialog[open]").ok()?;
    open.item(open.length().checked_sub(1)?).map(JsCast::unchecked_into)
}

/// If the focus went with something that has left the page, gives it to the first match.
pub fn recover_focus(selector: &'static str) {
    request_animation_frame(move || {
        let is_lost =
            document().active_element().is_none_or(|element| element.tag_name() == "BODY");
        if is_lost && let Ok(Some(next)) = document().query_selector(selector) {
            let _ = next.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}

/// Scrolls no further than it takes to show the element.
pub fn reveal(element: &web_sys::Element) {
    let nearest = web_sys::ScrollIntoViewOptions::new();
    nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&nearest);
}

pub fn has_element(selector: &str) -> bool {
    matches!(document().query_selector(selector), Ok(Some(_)))
}

/// Focuses the first element that matches, once what has just changed has been drawn.
pub fn focus(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus();
            reveal(&element);
        }
    });
}

/// Focuses the first text field inside `holder`, a frame later, when its dialog has opened.
pub fn focus_field_in(holder: web_sys::Element) {
    request_animation_frame(move || {
        if let Ok(Some(field)) = holder.query_selector("input") {
            _ = field.unchecked_ref::<web_sys::HtmlElement>().focus();
        }
    });
}

/// Whether there is a mouse, or the focus was last moved by keyboard.
pub fn is_using_keys() -> bool {
    matches_media("(pointer: fine)") || has_element("button:focus-visible")
}

pub async fn read_file(file: &web_sys::File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// Today as `2031-04-05`, for file names.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// An element's width and height, which are zero until it is laid out.
pub fn measure(element: NodeRef<Div>) -> ReadSignal<(f64, f64)> {
    let (size, set_size) = signal((0.0, 0.0));
    let watching = StoredValue::new_local(None);
    element.on_load(move |element| {
        let measured = element.clone();
        let report = Closure::<dyn Fn()>::new(move || {
            set_size
                .try_set((f64::from(measured.client_width()), f64::from(measured.client_height())));
        });
        if let Ok(observer) = web_sys::ResizeObserver::new(report.as_ref().unchecked_ref()) {
            observer.observe(&element);
            watching.try_set_value(Some(Watch { observer, _report: report }));
        }
    });
    size
}

struct Watch {
    observer: web_sys::ResizeObserver,
    _report: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

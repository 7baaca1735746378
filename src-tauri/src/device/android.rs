//! Calls into Android. The activity is `src-tauri/android/MainActivity.kt`.

use jni::{JNIEnv, errors::Result, objects::JObject};
use tauri::webview::PlatformWebview;

use super::answer::Answer;

pub fn keep_awake(view: &PlatformWebview, on: bool, answer: Answer) {
    call(view, answer, move |java, _, view| {
        java.call_method(view, "setKeepScreenOn", "(Z)V", &[on.into()]).map(drop)
    });
}

pub fn share_text(view: &PlatformWebview, text: &str, answer: Answer) {
    let text = text.to_owned();
    call(view, answer, move |java, activity, _| {
        let text = java.auto_local(java.new_string(text)?);
        java.call_method(activity, "shareText", "(Ljava/lang/String;)V", &[(&text).into()]).map(drop)
    });
}

/// `method` is given the activity and the web view.
fn call(
    view: &PlatformWebview,
    answer: Answer,
    method: impl FnOnce(&mut JNIEnv, &JObject, &JObject) -> Result<()> + Send + 'static,
) {
    view.jni_handle().exec(move |java, activity, view| {
        let done = method(java, activity, view).is_ok();
        // An exception left pending, such as for a text too long to share, would end the app.
        _ = java.exception_clear();
        _ = answer.send(done);
    });
}

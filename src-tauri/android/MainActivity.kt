package org.hexgame.hex

import android.content.Intent
import android.content.res.Configuration
import android.os.Bundle
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

// Back needs nothing here: Tauri goes back in the page's history while it can, and then leaves.
class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // Android repeats the first intent when it brings the app back, which would open its file again.
    val fromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || fromRecents) intent = Intent(Intent.ACTION_MAIN)
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepPageClear()
  }

  // The activity outlives a change between light and dark, so the bars have to be told.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    enableEdgeToEdge()
    window.setBackgroundDrawableResource(R.color.page)
  }

  // Called from src/device/android.rs.
  @Keep
  fun shareText(text: String) {
    val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    startActivity(Intent.createChooser(send, null))
  }

  // Older web views report no safe area and ignore the keyboard, so the page is kept clear of the
  // bars, the cutout and the keyboard from outside. Newer ones are told of no insets, so that they
  // do not count them again. Zero is passed on, since consuming them would leave stale ones behind.
  private fun keepPageClear() {
    val covering =
      WindowInsetsCompat.Type.systemBars() or
        WindowInsetsCompat.Type.displayCutout() or
        WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val covered = insets.getInsets(covering)
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      insets.inset(covered.left, covered.top, covered.right, covered.bottom)
    }
  }
}

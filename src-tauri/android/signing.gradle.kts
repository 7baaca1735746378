// Without a keystore, a release is signed with this machine's debug key, so that it still installs.
android {
    val keystore = System.getenv("ANDROID_KEYSTORE")
    val key = if (keystore.isNullOrEmpty()) {
        signingConfigs.getByName("debug")
    } else {
        signingConfigs.create("release") {
            storeFile = file(keystore)
            storePassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("ANDROID_KEY_ALIAS")
            keyPassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
        }
    }
    buildTypes.getByName("release").signingConfig = key
}

<?xml version="1.0" encoding="utf-8"?>
<!--
  The Fyne tool takes this file as it is, so scripts/package writes the ID, name
  and version from FyneApp.toml into a copy. The tool itself adds uses-sdk, and
  makes the icon's resources from the layers that the script draws.
-->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
	package="@ID@"
	android:versionCode="@BUILD@"
	android:versionName="@VERSION@">

	<supports-screens android:smallScreens="true" android:normalScreens="true"
		android:largeScreens="true" android:xlargeScreens="true" />

	<!-- Fyne hears Back through onBackPressed, which Android 16 calls only if the newer callback is turned off.
		The system's backup may keep the games, which hold nothing private, and an uninstall offers to leave them. -->
	<application android:label="@NAME@"
		android:icon="@mipmap/ic_launcher"
		android:roundIcon="@mipmap/ic_launcher_round"
		android:allowBackup="true"
		android:hasFragileUserData="true"
		android:enableOnBackInvokedCallback="false">
		<!-- With these configChanges, rotating or splitting the screen does not restart the game.
			The theme hides the status bar, whose icons Fyne makes dark in light mode, on our dark green. -->
		<activity android:name="org.golang.app.GoNativeActivity"
			android:label="@NAME@"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode"
			android:exported="true"
			android:theme="@android:style/Theme.NoTitleBar.Fullscreen">
			<meta-data android:name="android.app.lib_name" android:value="diplomat" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>

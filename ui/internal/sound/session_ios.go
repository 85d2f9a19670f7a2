package sound

/*
#cgo CFLAGS: -x objective-c
#cgo LDFLAGS: -framework AVFoundation -framework Foundation

#import <AVFoundation/AVFoundation.h>

static int activateSession(void) {
	AVAudioSession *session = [AVAudioSession sharedInstance];
	return [session setCategory:AVAudioSessionCategoryAmbient error:NULL] && [session setActive:YES error:NULL];
}
*/
import "C"

// maySound asks iOS for leave to sound beside the player's music. It is refused during a call, for instance, and then
// the device must not be started: oto would keep that failure for good.
func maySound() bool { return C.activateSession() != 0 }

//go:build cgo

// Only Java's UI thread may change a window's flags, and Fyne has no way to run code there.
// So requests go through a pipe that this thread's event loop watches.

#include <android/looper.h>
#include <fcntl.h>
#include <jni.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

// This is the value of WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON.
static const jint keepScreenOn = 0x80;

struct request {
	JavaVM *vm;
	jobject activity; // It is a global reference of our own, since Fyne deletes its one at each resume.
	bool awake;
};

static int requests = -1;

// changeFlag stops at the first step that fails, and may leave an exception pending.
static void changeFlag(JNIEnv *env, jobject activity, bool awake) {
	jclass activityClass = (*env)->GetObjectClass(env, activity);
	jmethodID getWindow = (*env)->GetMethodID(env, activityClass, "getWindow", "()Landroid/view/Window;");
	if (getWindow == NULL) {
		return;
	}
	jobject window = (*env)->CallObjectMethod(env, activity, getWindow);
	if ((*env)->ExceptionCheck(env) || window == NULL) {
		return;
	}
	jclass windowClass = (*env)->GetObjectClass(env, window);
	jmethodID change = (*env)->GetMethodID(env, windowClass, awake ? "addFlags" : "clearFlags", "(I)V");
	if (change != NULL) {
		(*env)->CallVoidMethod(env, window, change, keepScreenOn);
	}
}

// serve runs on the UI thread. An exception that it left pending would end the app.
static int serve(int fd, int events, void *data) {
	const int keepWatching = 1;
	struct request request;
	if (read(fd, &request, sizeof request) != sizeof request) {
		return keepWatching;
	}
	JNIEnv *env;
	if ((*request.vm)->GetEnv(request.vm, (void **)&env, JNI_VERSION_1_6) != JNI_OK) {
		return keepWatching;
	}
	if ((*env)->PushLocalFrame(env, 8) == JNI_OK) {
		changeFlag(env, request.activity, request.awake);
		(*env)->PopLocalFrame(env, NULL);
	}
	(*env)->ExceptionClear(env);
	(*env)->DeleteGlobalRef(env, request.activity);
	return keepWatching;
}

// watchRequests runs while the library is loaded, which Fyne's activity does on the UI thread, in onCreate.
__attribute__((constructor)) static void watchRequests(void) {
	ALooper *looper = ALooper_forThread();
	int ends[2];
	if (looper == NULL || pipe(ends) != 0) {
		return;
	}
	fcntl(ends[1], F_SETFL, O_NONBLOCK);
	ALooper_addFd(looper, ends[0], ALOOPER_POLL_CALLBACK, ALOOPER_EVENT_INPUT, serve, NULL);
	requests = ends[1];
}

// diplomatKeepAwake may be called from any thread that Java knows, and never waits. If it fails, the screen dims as usual.
void diplomatKeepAwake(uintptr_t vm, uintptr_t callersEnv, uintptr_t activity, bool awake) {
	JNIEnv *env = (JNIEnv *)callersEnv;
	struct request request = {(JavaVM *)vm, (*env)->NewGlobalRef(env, (jobject)activity), awake};
	if (request.activity != NULL && write(requests, &request, sizeof request) != sizeof request) {
		(*env)->DeleteGlobalRef(env, request.activity);
	}
}

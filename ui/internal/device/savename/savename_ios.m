//go:build cgo

// Fyne makes a temporary file, and hands it to the picker, which moves it under that name to where the player says.
// This steps in between, and renames the file.

#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

typedef id (*Initialiser)(id picker, SEL selector, NSURL *file, NSUInteger mode);

static Initialiser systemInitialiser;
static char *nextName;

static id initWithRenamedFile(id picker, SEL selector, NSURL *file, NSUInteger mode) {
	NSString *name = [NSString stringWithUTF8String:nextName];
	NSURL *renamed = [[file URLByDeletingLastPathComponent] URLByAppendingPathComponent:name];
	if (rename([[file path] fileSystemRepresentation], [[renamed path] fileSystemRepresentation]) == 0) {
		file = renamed;
	}
	return systemInitialiser(picker, selector, file, mode);
}

// diplomatNameNextFile takes over the name's memory.
void diplomatNameNextFile(char *name) {
	free(nextName);
	nextName = name;
	if (systemInitialiser == NULL) {
		Class picker = NSClassFromString(@"UIDocumentPickerViewController");
		Method initialiser = class_getInstanceMethod(picker, NSSelectorFromString(@"initWithURL:inMode:"));
		systemInitialiser = (Initialiser)method_setImplementation(initialiser, (IMP)initWithRenamedFile);
	}
}

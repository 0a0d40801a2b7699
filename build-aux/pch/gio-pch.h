/* Precompiled: parsing it takes longer than compiling most of our files. */

#include <gio/gio.h>

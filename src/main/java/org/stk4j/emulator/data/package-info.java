/** What every part of the emulator shares: the function, its domain, its values, and the tuning. */
@NullMarked
package org.stk4j.emulator.data;

import org.jspecify.annotations.NullMarked;

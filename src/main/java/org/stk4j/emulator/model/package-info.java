/** The emulator's model of the values, and how sure it must be. */
@NullMarked
package org.stk4j.emulator.model;

import org.jspecify.annotations.NullMarked;

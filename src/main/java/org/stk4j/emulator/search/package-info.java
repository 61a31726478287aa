/** The search for the modes of a costly log-density, and the small models that guide it. */
@NullMarked
package org.stk4j.emulator.search;

import org.jspecify.annotations.NullMarked;

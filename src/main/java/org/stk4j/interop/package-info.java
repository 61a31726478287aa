/** MATLAB's array idioms, and adapters for Commons Math 3, which the caller must supply. */
@NullMarked
package org.stk4j.interop;

import org.jspecify.annotations.NullMarked;

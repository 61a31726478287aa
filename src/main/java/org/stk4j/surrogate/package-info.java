/** Models of data in the user's units, and how well they predict. */
@NullMarked
package org.stk4j.surrogate;

import org.jspecify.annotations.NullMarked;

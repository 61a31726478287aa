/** What uncertain inputs do to a costly function: how likely it is to fail, and which matter. */
@NullMarked
package org.stk4j.reliability;

import org.jspecify.annotations.NullMarked;

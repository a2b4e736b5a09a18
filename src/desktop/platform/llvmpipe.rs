//! Mesa's software OpenGL, which serves where there is no graphics card.
//!
//! It copies a texture to the window as plain memory if the two have the same byte order and the
//! same top row. Any other way goes through a shader, and takes five times as long.

use std::ffi::CStr;

use macroquad::miniquad::{RawId, gl::*};
use macroquad::texture::Texture2D;
use macroquad::window::get_internal_gl;

use crate::window::Copier;

const GL_RENDERER: u32 = 0x1F01;
const GL_BGRA: u32 = 0x80E1;
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;

/// Returns `None` for a graphics card, which paints a whole frame in no time. The window must be open.
pub fn quick_copier() -> Option<Box<dyn Copier>> {
    // OpenGL ES has no such byte order.
    if !about(GL_RENDERER).starts_with("llvmpipe") || about(GL_VERSION).starts_with("OpenGL ES") {
        return None;
    }
    let mut framebuffer = 0;
    // SAFETY: it writes one name.
    unsafe { glGenFramebuffers(1, &mut framebuffer) };
    Some(Box::new(Blitter { framebuffer, size: (0, 0) }))
}

fn about(topic: GLenum) -> String {
    // SAFETY: the window's context is current, and answers with a C string or with null.
    unsafe {
        let answer = glGetString(topic);
        if answer.is_null() {
            String::new()
        } else {
            CStr::from_ptr(answer.cast()).to_string_lossy().into()
        }
    }
}

struct Blitter {
    framebuffer: GLuint,
    size: (i32, i32),
}

impl Copier for Blitter {
    fn adopt(&mut self, frame: &Texture2D) {
        self.size = (frame.width() as i32, frame.height() as i32);
        let (width, height) = self.size;
        let id = frame.raw_miniquad_id();
        // SAFETY: macroquad's context is not borrowed between its calls. No pixels are read, and
        // the bindings that miniquad remembers are put back.
        unsafe {
            let RawId::OpenGl(texture) = get_internal_gl().quad_context.texture_raw_id(id);
            let mut bound = 0;
            glGetIntegerv(GL_TEXTURE_BINDING_2D, &mut bound);
            glBindTexture(GL_TEXTURE_2D, texture);
            let blank = std::ptr::null();
            glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA as i32,
                width,
                height,
                0,
                GL_BGRA,
                GL_UNSIGNED_BYTE,
                blank,
            );
            glBindTexture(GL_TEXTURE_2D, bound as GLuint);

            glBindFramebuffer(GL_READ_FRAMEBUFFER, self.framebuffer);
            glFramebufferTexture2D(
                GL_READ_FRAMEBUFFER,
                GL_COLOR_ATTACHMENT0,
                GL_TEXTURE_2D,
                texture,
                0,
            );
            glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        }
    }

    fn copy_to_window(&self) {
        let (w, h) = self.size;
        // SAFETY: these take no pointers, and between miniquad's passes the window is drawn to.
        unsafe {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, self.framebuffer);
            // The copy is cut to the scissors, which miniquad sets afresh for each pass.
            glScissor(0, 0, w, h);
            glBlitFramebuffer(0, 0, w, h, 0, h, w, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        }
    }
}
